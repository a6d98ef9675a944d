pragma solidity ^0.8.20;

interface IShare { function mint(address, uint256) external; }
contract SeedRound {
    IShare public immutable share;
    address payable public immutable treasury;
    uint256 public raised;
    mapping(address => uint256) public room;
    mapping(address => uint256) public coupon;
    mapping(address => uint256) public introductions;
    constructor(IShare s) { share = s; treasury = payable(msg.sender); }
    function admit(address who, uint256 r, uint256 c) external { require(msg.sender == treasury); room[who] = r; coupon[who] = c; }
    function invest() external payable {
        uint256 take = msg.value > room[msg.sender] ? room[msg.sender] : msg.value;
        uint256 after_ = room[msg.sender] - take;
        room[msg.sender] = after_; // fix: reentrancy invest
        if (msg.value > take) {
            (bool ok, ) = msg.sender.call{value: msg.value - take}("");
            require(ok, "change");
        }
        room[msg.sender] = after_; // bug: reentrancy invest
        share.mint(msg.sender, take * 2000);
    }
    function investReferred(address referrer) external payable {
        require(raised + msg.value <= 500 ether, "hard cap");
        raised += msg.value; // fix: reentrancy investReferred
        (bool ok, ) = referrer.call{value: msg.value / 50}("");
        require(ok);
        raised += msg.value; // bug: reentrancy investReferred
        introductions[referrer]++;
        share.mint(msg.sender, msg.value * 1000);
    }
    function useCoupon() external {
        share.mint(msg.sender, coupon[msg.sender]);
        coupon[msg.sender] = 0;
    }
    function forward() external { (bool ok, ) = treasury.call{value: address(this).balance}(""); require(ok); }
}
