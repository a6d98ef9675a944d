pragma solidity ^0.8.20;

interface ICoin { function balanceOf(address) external view returns (uint256); function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
interface ICallee { function onLoan(uint256 amount) external; }
contract TokenWell {
    ICoin public immutable coin;
    uint256 public supply;
    mapping(address => uint256) public stake;
    uint8 private open = 1;
    constructor(ICoin c) { coin = c; }
    function add(uint256 amount, uint256 least) external {
        require(open == 1, "LOCKED"); // fix: reentrancy flash
        uint256 s = supply == 0 ? amount : amount * supply / coin.balanceOf(address(this));
        require(s >= least);
        require(coin.transferFrom(msg.sender, address(this), amount));
        supply += s;
        stake[msg.sender] += s;
    }
    function remove(uint256 s) external {
        require(open == 1, "LOCKED");
        require(coin.transfer(msg.sender, s * coin.balanceOf(address(this)) / supply));
        stake[msg.sender] -= s;
        supply -= s;
    }
    function flash(ICallee to, uint256 amount) external {
        require(open == 1, "LOCKED");
        open = 0;
        uint256 had = coin.balanceOf(address(this));
        require(coin.transfer(address(to), amount));
        to.onLoan(amount);
        require(coin.balanceOf(address(this)) >= had + amount / 2000, "unpaid");
        open = 1;
    }
    function rollInto(ICallee next) external {
        require(open == 1, "LOCKED");
        open = 0; // fix: reentrancy rollInto
        uint256 s = stake[msg.sender];
        uint256 amount = s * coin.balanceOf(address(this)) / supply;
        require(coin.transfer(address(next), amount));
        next.onLoan(amount);
        stake[msg.sender] = 0;
        supply -= s;
        open = 1;
    }
}
