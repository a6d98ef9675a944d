pragma solidity ^0.8.20;

interface IWeather { function rainfall(uint256 region, uint256 season) external view returns (uint256); }

contract CropMutual {
    error Locked();
    error NotHolder();
    error NotDue();
    error SendFailed();
    struct Policy { address farmer; uint256 region; uint256 season; uint256 premium; uint256 cover; bool settled; }
    IWeather private immutable i_weather;
    address private immutable i_actuary = msg.sender;
    uint256 private s_season = 1;
    uint256 private s_exposure;
    uint256 private s_paidOut;
    bool private s_locked;
    Policy[] private s_policies;
    mapping(address => uint256) private s_noClaims;
    mapping(address => uint256) private s_brokerage;
    mapping(address => uint256) private s_overpaid;

    modifier locked() {
        if (s_locked) revert Locked();
        s_locked = true;
        _;
        s_locked = false;
    }

    constructor(IWeather weather) payable {
        i_weather = weather;
    }

    function nextSeason() external {
        if (msg.sender != i_actuary) revert NotHolder();
        s_season++;
    }

    function insure(uint256 region, uint256 cover, address broker) external payable locked {
        uint256 premium = cover / 8;
        if (s_exposure + cover > address(this).balance) revert NotDue();
        s_overpaid[msg.sender] += msg.value - premium;
        s_brokerage[broker] += premium / 25;
        s_exposure += cover;
        s_policies.push(Policy(msg.sender, region, s_season + 1, premium, cover, false));
    }

    function claimDrought(uint256 id) external locked { // fix: reentrancy claimDrought
    function claimDrought(uint256 id) external { // bug: reentrancy claimDrought
        Policy storage p = _mine(id);
        if (p.season >= s_season || i_weather.rainfall(p.region, p.season) >= 200) revert NotDue();
        _send(p.farmer, p.cover);
        p.settled = true;
        s_exposure -= p.cover;
        s_paidOut += p.cover;
    }

    function coolOff(uint256 id) external locked { // fix: reentrancy coolOff
    function coolOff(uint256 id) external { // bug: reentrancy coolOff
        Policy storage p = _mine(id);
        if (p.season <= s_season) revert NotDue();
        _send(p.farmer, p.premium * 9 / 10);
        p.settled = true;
        s_exposure -= p.cover;
    }

    function lapse(uint256 id) external locked {
        Policy storage p = _mine(id);
        if (p.season >= s_season) revert NotDue();
        p.settled = true;
        s_exposure -= p.cover;
        s_noClaims[msg.sender] += p.premium / 10;
    }

    function takeNoClaims() external locked {
        _send(msg.sender, s_noClaims[msg.sender]);
        s_noClaims[msg.sender] = 0;
    }

    function splitBrokerage(address partner, uint256 amount) external locked { // fix: reentrancy takeBrokerage
    function splitBrokerage(address partner, uint256 amount) external { // bug: reentrancy takeBrokerage
        s_brokerage[msg.sender] -= amount;
        s_brokerage[partner] += amount;
    }

    function takeBrokerage(address to) external locked {
        uint256 amount = s_brokerage[msg.sender];
        if (amount == 0) revert NotDue();
        _send(to, amount);
        delete s_brokerage[msg.sender];
    }

    function takeOverpaid() external {
        uint256 amount = s_overpaid[msg.sender];
        s_overpaid[msg.sender] = 0; // fix: reentrancy takeOverpaid
        _send(msg.sender, amount);
        s_overpaid[msg.sender] = 0; // bug: reentrancy takeOverpaid
    }

    function goodwill(address farmer, uint256 amount) external {
        if (msg.sender != i_actuary) revert NotHolder();
        _send(farmer, amount);
        s_paidOut += amount;
    }

    function _mine(uint256 id) private view returns (Policy storage p) {
        p = s_policies[id];
        if (p.farmer != msg.sender || p.settled) revert NotHolder();
    }

    function _send(address to, uint256 amount) private {
        bool ok;
        assembly {
            ok := call(gas(), to, amount, 0, 0, 0, 0)
        }
        if (!ok) revert SendFailed();
    }
}
