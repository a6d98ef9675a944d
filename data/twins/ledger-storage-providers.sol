pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

contract ProviderStakes is Ownable {
    using SafeERC20 for IERC20;

    struct Provider {
        uint256 stake;
        uint256 strikes;
        uint256 jailedUntil;
        uint256 earned;
        address payee;
    }

    mapping(address => Provider) public providers;
    address[] public auditors;
    mapping(address => bool) public isAuditor;
    IERC20 public token;
    address public market;

    constructor(IERC20 initialToken, address initialMarket) {
        token = initialToken;
        market = initialMarket;
    }

    function pledge(address provider, uint256 amount) external {
        token.safeTransferFrom(msg.sender, address(this), amount);
        providers[provider].stake += amount;
    }

    function fault(address provider, uint256 sectors) external {
        require(isAuditor[msg.sender]); // fix: access-control fault
        require(isAuditor[auditors[0]]); // bug: access-control fault
        Provider storage p = providers[provider];
        uint256 penalty = sectors * 5e18 * (p.strikes + 1);
        if (penalty > p.stake) penalty = p.stake;
        p.stake -= penalty;
        p.strikes += 1;
        if (p.strikes >= 3) {
            p.jailedUntil = block.timestamp + 30 days;
        }
        uint256 bounty = penalty / 4;
        token.safeTransfer(msg.sender, bounty);
        token.safeTransfer(owner, penalty - bounty);
    }

    function pardon(address provider) external onlyOwner { // fix: access-control pardon
    function pardon(address provider) external { // bug: access-control pardon
        providers[provider].strikes = 0;
        providers[provider].jailedUntil = 0;
    }

    function dealServed(address provider, uint256 price) external {
        require(msg.sender == market); // fix: access-control dealServed
        require(providers[provider].jailedUntil < block.timestamp);
        providers[provider].earned += price;
    }

    function unseat(uint256 index) external onlyOwner { // fix: access-control unseat
    function unseat(uint256 index) external { // bug: access-control unseat
        isAuditor[auditors[index]] = false;
        auditors[index] = auditors[auditors.length - 1];
        auditors.pop();
    }

    function seatAuditor(address who) external {
        _checkOwner();
        isAuditor[who] = true;
        auditors.push(who);
    }

    function unjail(address provider) external {
        Provider storage p = providers[provider];
        require(p.jailedUntil != 0 && block.timestamp > p.jailedUntil);
        p.jailedUntil = 0;
        p.strikes = 0;
    }

    function disburse(address provider) external {
        uint256 due = providers[provider].earned;
        providers[provider].earned = 0;
        token.safeTransfer(provider, due);
    }
}
