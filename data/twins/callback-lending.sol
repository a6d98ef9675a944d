pragma solidity ^0.8.20;

interface IAsset { function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
contract PairLender {
    struct Market { IAsset collateral; IAsset loan; uint256 ratio; uint256 cash; address lender; }
    struct Position { uint256 posted; uint256 debt; }
    Market[] public markets;
    mapping(uint256 => mapping(address => Position)) public positions;
    function list(IAsset collateral, IAsset loan, uint256 ratio, uint256 cash) external {
        require(loan.transferFrom(msg.sender, address(this), cash));
        markets.push(Market(collateral, loan, ratio, cash, msg.sender));
    }
    function post(uint256 m, uint256 amount) external {
        require(markets[m].collateral.transferFrom(msg.sender, address(this), amount));
        positions[m][msg.sender].posted += amount;
    }
    function borrow(uint256 m, uint256 amount) external {
        Position storage p = positions[m][msg.sender];
        require(_covered(m, p.posted, p.debt + amount), "ltv");
        markets[m].cash -= amount;
        p.debt += amount; // fix: reentrancy borrow
        require(markets[m].loan.transfer(msg.sender, amount));
        p.debt += amount; // bug: reentrancy borrow
    }
    function release(uint256 m, uint256 amount) external {
        Position storage p = positions[m][msg.sender];
        require(_covered(m, p.posted - amount, p.debt), "ltv"); // bug: reentrancy release
        require(markets[m].collateral.transfer(msg.sender, amount));
        p.posted -= amount;
        require(_covered(m, p.posted, p.debt), "ltv"); // fix: reentrancy release
    }
    function repay(uint256 m, address who, uint256 amount) external {
        require(markets[m].loan.transferFrom(msg.sender, address(this), amount));
        positions[m][who].debt -= amount;
        markets[m].cash += amount;
    }
    function delist(uint256 m) external {
        Market storage k = markets[m];
        require(msg.sender == k.lender);
        uint256 cash = k.cash;
        k.cash = 0; // fix: reentrancy delist
        require(k.loan.transfer(msg.sender, cash));
        k.cash = 0; // bug: reentrancy delist
    }
    function _covered(uint256 m, uint256 posted, uint256 debt) internal view returns (bool) { return posted * markets[m].ratio >= debt * 1e18; }
}
